//! The solver for the web page: a small module with no engine in it, run in a worker.

use silk2048::solver::Weights;
use wasm_bindgen::prelude::*;

/// Answers the game's questions, both in JSON.
#[wasm_bindgen]
pub struct Thinker(silk2048::thinker::Thinker);

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Self, JsError> {
        Ok(Self(silk2048::thinker::Thinker::new(Weights::from_bytes(weights)?)))
    }

    pub fn answer(&mut self, question: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.answer(serde_json::from_str(question)?))?)
    }
}

fn main() {}

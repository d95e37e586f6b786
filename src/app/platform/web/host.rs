//! What the page offers the game: the `silkHost` object of `web/src/host.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = silkHost)]
extern "C" {
    #[wasm_bindgen(js_name = onEvent)]
    pub fn on_event(wake: JsValue);
    /// A JSON array of all that has happened since the last call.
    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events() -> String;
    #[wasm_bindgen(js_name = watchForGamepads)]
    pub fn watch_for_gamepads();
    pub fn mirror(json: &str);
    #[wasm_bindgen(js_name = localDate)]
    pub fn local_date(millis: f64) -> u32;

    #[wasm_bindgen(catch, js_name = readStored)]
    pub fn read_stored(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeStored)]
    pub fn write_stored(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeStored)]
    pub fn remove_stored(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = storedNames)]
    pub fn stored_names(prefix: &str) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = holdUnsaved)]
    pub fn hold_unsaved(record: Option<String>);

    pub fn think(question: &str);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32);
    pub fn vibrate(millis: u32);
    pub fn copy(text: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file();
}

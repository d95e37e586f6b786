//! The part of the `silkHost` object in `web/src/host.js` that only the full game calls.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = silkHost)]
extern "C" {
    #[wasm_bindgen(js_name = onEvent)]
    pub fn on_event(wake: JsValue);
    #[wasm_bindgen(js_name = onLeaving)]
    pub fn on_leaving(save: JsValue);
    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(millis: f64);
    /// A JSON array of all that has happened since the last call.
    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events() -> String;
    /// The contents of the next file that an event has named.
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Vec<u8>;
    /// The next font of a language that an event has brought.
    #[wasm_bindgen(js_name = takeFont)]
    pub fn take_font() -> Vec<u8>;
    #[wasm_bindgen(js_name = watchForGamepads)]
    pub fn watch_for_gamepads();

    #[wasm_bindgen(js_name = reportDrawn)]
    pub fn report_drawn();
    pub fn mirror(json: &str);
    #[wasm_bindgen(js_name = showOpenScreens)]
    pub fn show_open_screens(count: usize);

    pub fn think(ticket: u32, question: &str);
    #[wasm_bindgen(js_name = fetchLanguage)]
    pub fn fetch_language(tag: &str);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32);
    pub fn vibrate(millis: u32);
    pub fn copy(text: &str);
    pub fn share(text: &str, name: &str, picture: &[u8]);
    #[wasm_bindgen(js_name = shareFile)]
    pub fn share_file(text: &str, name: &str, contents: &str);
    #[wasm_bindgen(js_name = pasteGame)]
    pub fn paste_game();
    #[wasm_bindgen(js_name = pasteSite)]
    pub fn paste_site();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = savePicture)]
    pub fn save_picture(name: &str, picture: &[u8]);
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file();
}

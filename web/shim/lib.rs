//! Lets `web/script/single.js` call frax as wasm.

use frax::{SingleFile, Storage, StorageError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `storage` in single.js.
    pub type Browser;
    #[wasm_bindgen(method, catch)]
    fn keys(this: &Browser) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn get(this: &Browser, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn set(this: &Browser, key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Browser, key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn unique(this: &Browser) -> String;
    #[wasm_bindgen(method)]
    fn today(this: &Browser) -> i32;
    #[wasm_bindgen(method, js_name = isFull)]
    fn is_full(this: &Browser, error: JsValue) -> bool;
}

struct Local(Browser);

impl Local {
    fn cause(&self, error: JsValue) -> StorageError {
        if self.0.is_full(error) { StorageError::Full } else { StorageError::Blocked }
    }
}

impl Storage for Local {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.0.keys().map_err(|error| self.cause(error))
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.0.get(key).map_err(|error| self.cause(error))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        self.0.set(key, value).map_err(|error| self.cause(error))
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.0.remove(key).map_err(|error| self.cause(error))
    }

    fn unique(&mut self) -> String {
        self.0.unique()
    }

    fn today(&self) -> i32 {
        self.0.today()
    }
}

#[wasm_bindgen]
pub struct Engine(SingleFile<Local>);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(storage: Browser) -> Self {
        Self(SingleFile::new(Local(storage)))
    }

    pub fn answer(&mut self, request: &str) -> String {
        self.0.answer(request)
    }
}

/// A browser compiles each function when it is first called, which would slow a child's first step.
#[wasm_bindgen]
pub fn warm_up() {
    std::hint::black_box(frax::check_round("1", "2/5, 1/3", "score; 2/5 < 1/2; 1/3 = 2/6"));
}

//! The fields and files that a form sent.

use axum::body::Bytes;
use axum::extract::Multipart;
use axum::extract::multipart::MultipartError;

#[derive(Default)]
pub(super) struct Form {
    fields: Vec<(String, String)>,
    files: Vec<(String, Upload)>,
}

/// Its name is only ever shown.
pub(super) struct Upload {
    pub(super) name: String,
    pub(super) bytes: Bytes,
}

impl Form {
    pub(super) fn of_query(query: Option<String>) -> Self {
        let query = query.unwrap_or_default();
        Self {
            fields: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
            files: Vec::new(),
        }
    }

    pub(super) async fn take(&mut self, mut body: Multipart) -> Result<(), MultipartError> {
        while let Some(part) = body.next_field().await? {
            let field = part.name().unwrap_or_default().to_owned();
            match part.file_name().map(String::from) {
                None => self.fields.push((field, part.text().await?)),
                // What a browser sends where no file was chosen.
                Some(name) if name.is_empty() => {}
                Some(name) => self.files.push((field, Upload { name, bytes: part.bytes().await? })),
            }
        }
        Ok(())
    }

    /// `None` if it was left empty.
    pub(super) fn filled(&self, field: &str) -> Option<&str> {
        let (_, text) = self.fields.iter().find(|(name, _)| name == field)?;
        Some(text.trim()).filter(|text| !text.is_empty())
    }

    pub(super) fn text(&self, field: &str) -> &str {
        self.filled(field).unwrap_or_default()
    }

    pub(super) fn files(&self, field: &str) -> Vec<&Upload> {
        self.files.iter().filter(|(name, _)| name == field).map(|(_, file)| file).collect()
    }
}

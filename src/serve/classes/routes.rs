//! What is at each address of the class book.

use std::hash::{BuildHasher, RandomState};

use axum::Router;
use axum::extract::{DefaultBodyLimit, Multipart, RawQuery, State};
use axum::http::StatusCode;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE,
};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use maud::{Markup, html};

use super::actions::{self, Done, Refusal};
use super::class_page;
use super::form::Form;
use super::frame::{self, HOME, STYLE_PATH, address};
use crate::book::{Book, BookError};
use crate::exercise::{Dealer, USUAL_MAX_DENOMINATOR};
use crate::games::Chance;
use crate::grade::{Overview, OwnSheet, USUAL_QUESTIONS};
use crate::render::{html, sheets};
use crate::session::HostError;

const MAX_FORM_BYTES: usize = 64 << 20;
const FOR_FORMS: &str = "default-src 'none'; base-uri 'none'; form-action 'self'; style-src 'self'; frame-ancestors 'none'";
/// A page to print has its style inside it.
const FOR_PRINTING: &str = "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub(crate) type OpenBook = fn() -> Result<Book, HostError>;
type Action = fn(&mut Book, &Form) -> Result<Done, Refusal>;
type Look = fn(&Desk) -> Result<Response, Refusal>;
type Change = fn(&mut Desk) -> Result<Response, Refusal>;

/// What all the pages share.
#[derive(Clone, Copy)]
pub(in crate::serve) struct Office {
    pub(in crate::serve) open_book: OpenBook,
    pub(in crate::serve) is_class_live: bool,
}

/// One request, with the book open.
struct Desk {
    office: Office,
    book: Book,
    form: Form,
}

pub(in crate::serve) fn routes(office: Office) -> Router {
    let style = include_str!("../../../web/style/classes.css");
    let pages = Router::new()
        .route("/", looking(|desk| desk.shown(None)))
        .route("/class", looking(|desk| desk.shown(None)))
        .route("/worksheets", looking(Desk::worksheets))
        .route("/print", looking(|desk| Ok(to_print(html::overview(&desk.overview()?)))))
        .route("/workbook", looking(Desk::workbook))
        .route("/add", changing(|desk| desk.tell_of(actions::add)))
        .route("/mark", changing(|desk| desk.tell_of(actions::mark)))
        .route("/rename", changing(|desk| desk.tell_of(actions::rename)))
        .route("/merge", changing(|desk| desk.unless_live(actions::merge)))
        .route("/remove", changing(|desk| desk.tell_of(actions::remove)))
        .route("/forget", changing(|desk| desk.unless_live(actions::forget)))
        .route("/withdraw", changing(|desk| desk.unless_live(actions::withdraw)))
        .route("/rule", changing(Desk::rule));
    Router::new()
        .nest(HOME, pages.layer(DefaultBodyLimit::max(MAX_FORM_BYTES)).with_state(office))
        .route(STYLE_PATH, get(([(CONTENT_TYPE, "text/css; charset=utf-8")], style)))
}

fn looking(look: Look) -> MethodRouter<Office> {
    get(move |State(office): State<Office>, RawQuery(query)| {
        office.answer(Form::of_query(query), move |desk| look(desk))
    })
}

/// Looking at such an address, as after a restart, changes nothing and shows the class.
fn changing(change: Change) -> MethodRouter<Office> {
    let post = move |State(office): State<Office>, RawQuery(query), body: Multipart| async move {
        let mut form = Form::of_query(query);
        match form.take(body).await {
            Ok(()) => office.answer(form, change).await,
            Err(_) => office.answer(form, |desk| desk.shown(Some(Err(Refusal::Unreadable)))).await,
        }
    };
    looking(|desk| desk.shown(None)).post(post)
}

fn to_print(page: String) -> Response {
    ([(CONTENT_SECURITY_POLICY, FOR_PRINTING)], Html(page)).into_response()
}

impl Office {
    /// Off the async thread, since the book may be locked and marking takes time.
    async fn answer(
        self,
        form: Form,
        work: impl FnOnce(&mut Desk) -> Result<Response, Refusal> + Send + 'static,
    ) -> Response {
        let work = tokio::task::spawn_blocking(move || {
            let book = (self.open_book)().map_err(Refusal::from);
            book.and_then(|book| work(&mut Desk { office: self, book, form }))
                .unwrap_or_else(|refusal| self.page("Class book", Some(Err(refusal)), &html! {}))
        });
        let response =
            work.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response());
        // Children's marks are not for the browser to keep.
        ([(CACHE_CONTROL, "no-store")], response).into_response()
    }

    fn page(self, title: &str, news: Option<Result<Done, Refusal>>, content: &Markup) -> Response {
        let status = match news {
            Some(Err(_)) => StatusCode::UNPROCESSABLE_ENTITY,
            _ => StatusCode::OK,
        };
        // In a class, the front page is the children's.
        let way_out = if self.is_class_live { "/corner" } else { "/" };
        let page = frame::page(title, way_out, news.as_ref(), content);
        (status, [(CONTENT_SECURITY_POLICY, FOR_FORMS)], Html(page)).into_response()
    }
}

impl Desk {
    fn overview(&self) -> Result<Overview, BookError> {
        self.book.overview(self.form.text("class"))
    }

    /// The form's class, or if there is no such class, all of them.
    fn shown(&self, news: Option<Result<Done, Refusal>>) -> Result<Response, Refusal> {
        match self.overview() {
            Ok(overview) => {
                let content = class_page::class(&overview, &self.book.queries(&overview.class)?);
                Ok(self.office.page(&overview.class, news, &content))
            }
            Err(BookError::NoClass { .. }) => {
                Ok(self.office.page("Class book", news, &frame::classes(&self.book.classes()?)))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn tell_of(&mut self, action: Action) -> Result<Response, Refusal> {
        let news = action(&mut self.book, &self.form);
        self.shown(Some(news))
    }

    /// A deleted child's device would go on, and its work would be nobody's.
    fn unless_live(&mut self, action: Action) -> Result<Response, Refusal> {
        if self.office.is_class_live {
            return self.shown(Some(Err(Refusal::Live)));
        }
        self.tell_of(action)
    }

    fn rule(&mut self) -> Result<Response, Refusal> {
        match actions::rule(&mut self.book, &self.form) {
            Ok(number) => {
                let place = format!("{}#query-{number}", address("class", self.form.text("class")));
                Ok(Redirect::to(&place).into_response())
            }
            Err(refusal) => self.shown(Some(Err(refusal))),
        }
    }

    fn worksheets(&self) -> Result<Response, Refusal> {
        let overview = self.overview()?;
        let dealer =
            || Dealer::new(USUAL_MAX_DENOMINATOR, Chance::new(RandomState::new().hash_one(0), 0));
        let sheets = OwnSheet::for_each_child(&overview, USUAL_QUESTIONS, dealer);
        Ok(to_print(html::own_sheets(&overview.class, &sheets)))
    }

    fn workbook(&self) -> Result<Response, Refusal> {
        let mut bytes = Vec::new();
        sheets::class_workbook(&self.overview()?, &mut bytes)?;
        let headers =
            [(CONTENT_TYPE, XLSX), (CONTENT_DISPOSITION, "attachment; filename=class.xlsx")];
        Ok((headers, bytes).into_response())
    }
}

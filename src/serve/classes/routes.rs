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
use maud::html;

use super::actions::{self, Done, Refusal};
use super::class_page;
use super::form::Form;
use super::frame::{self, HOME, STYLE_PATH, address};
use crate::book::{Book, BookError};
use crate::exercise::{Dealer, USUAL_MAX_DENOMINATOR};
use crate::games::Chance;
use crate::grade::{OwnSheet, USUAL_QUESTIONS};
use crate::render::{html, sheets};
use crate::session::HostError;

const MAX_FORM_BYTES: usize = 64 << 20;
const FOR_FORMS: &str = "default-src 'none'; base-uri 'none'; form-action 'self'; style-src 'self'; frame-ancestors 'none'";
/// A page to print has its style inside it.
const FOR_PRINTING: &str = "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub(crate) type OpenBook = fn() -> Result<Book, HostError>;
type Answer = fn(&mut Book, &Form) -> Result<Response, Refusal>;

pub(in crate::serve) fn routes(open: OpenBook) -> Router {
    let style = include_str!("../../../web/style/classes.css");
    let pages = Router::new()
        .route("/", looking(|book, form| shown(book, form, None)))
        .route("/class", looking(|book, form| shown(book, form, None)))
        .route("/worksheets", looking(worksheets))
        .route(
            "/print",
            looking(|book, form| Ok(to_print(html::overview(&book.overview(form.text("class"))?)))),
        )
        .route("/workbook", looking(workbook))
        .route("/add", changing(|book, form| told(actions::add(book, form), book, form)))
        .route("/mark", changing(|book, form| told(actions::mark(book, form), book, form)))
        .route("/rename", changing(|book, form| told(actions::rename(book, form), book, form)))
        .route("/remove", changing(|book, form| told(actions::remove(book, form), book, form)))
        .route("/forget", changing(|book, form| told(actions::forget(book, form), book, form)))
        .route("/rule", changing(rule));
    Router::new()
        .nest(HOME, pages.layer(DefaultBodyLimit::max(MAX_FORM_BYTES)).with_state(open))
        .route(STYLE_PATH, get(([(CONTENT_TYPE, "text/css; charset=utf-8")], style)))
}

fn looking(answer: Answer) -> MethodRouter<OpenBook> {
    get(move |State(open), RawQuery(query)| with_the_book(open, Form::of_query(query), answer))
}

/// Looking at such an address, as after a restart, changes nothing and shows the class.
fn changing(answer: Answer) -> MethodRouter<OpenBook> {
    looking(|book, form| shown(book, form, None)).post(
        move |State(open), RawQuery(query), body: Multipart| async move {
            let mut form = Form::of_query(query);
            match form.take(body).await {
                Ok(()) => with_the_book(open, form, answer).await,
                Err(_) => {
                    with_the_book(open, form, |book, form| {
                        told(Err(Refusal::Unreadable), book, form)
                    })
                    .await
                }
            }
        },
    )
}

/// Off the async thread, since the book may be locked and marking takes time.
async fn with_the_book(open: OpenBook, form: Form, answer: Answer) -> Response {
    let work = tokio::task::spawn_blocking(move || {
        let answered = open().map_err(Refusal::from).and_then(|mut book| answer(&mut book, &form));
        answered.unwrap_or_else(|refusal| page("Class book", Some(Err(refusal)), &html! {}))
    });
    let response = work.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response());
    // Children's marks are not for the browser to keep.
    ([(CACHE_CONTROL, "no-store")], response).into_response()
}

fn page(title: &str, news: Option<Result<Done, Refusal>>, content: &maud::Markup) -> Response {
    let status = if matches!(news, Some(Err(_))) {
        StatusCode::UNPROCESSABLE_ENTITY
    } else {
        StatusCode::OK
    };
    let page = frame::page(title, news.as_ref(), content);
    (status, [(CONTENT_SECURITY_POLICY, FOR_FORMS)], Html(page)).into_response()
}

fn told(news: Result<Done, Refusal>, book: &Book, form: &Form) -> Result<Response, Refusal> {
    shown(book, form, Some(news))
}

/// The form's class, or if there is no such class, all of them.
fn shown(
    book: &Book,
    form: &Form,
    news: Option<Result<Done, Refusal>>,
) -> Result<Response, Refusal> {
    match book.overview(form.text("class")) {
        Ok(overview) => {
            let content = class_page::class(&overview, &book.queries(&overview.class)?);
            Ok(page(&overview.class, news, &content))
        }
        Err(BookError::NoClass { .. }) => {
            Ok(page("Class book", news, &frame::classes(&book.classes()?)))
        }
        Err(error) => Err(error.into()),
    }
}

fn rule(book: &mut Book, form: &Form) -> Result<Response, Refusal> {
    match actions::rule(book, form) {
        Ok(number) => {
            let place = format!("{}#query-{number}", address("class", form.text("class")));
            Ok(Redirect::to(&place).into_response())
        }
        Err(refusal) => told(Err(refusal), book, form),
    }
}

fn to_print(page: String) -> Response {
    ([(CONTENT_SECURITY_POLICY, FOR_PRINTING)], Html(page)).into_response()
}

fn worksheets(book: &mut Book, form: &Form) -> Result<Response, Refusal> {
    let overview = book.overview(form.text("class"))?;
    let dealer =
        || Dealer::new(USUAL_MAX_DENOMINATOR, Chance::new(RandomState::new().hash_one(0), 0));
    let sheets = OwnSheet::for_each_child(&overview, USUAL_QUESTIONS, dealer);
    Ok(to_print(html::own_sheets(&overview.class, &sheets)))
}

fn workbook(book: &mut Book, form: &Form) -> Result<Response, Refusal> {
    let mut bytes = Vec::new();
    sheets::class_workbook(&book.overview(form.text("class"))?, &mut bytes)?;
    Ok(([(CONTENT_TYPE, XLSX), (CONTENT_DISPOSITION, "attachment; filename=class.xlsx")], bytes)
        .into_response())
}

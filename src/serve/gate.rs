//! Turns away requests that were meant for another address, or that another site made.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::page::served;

pub(super) struct Gate {
    /// Each with its port. The first is the one that frax prints.
    own_hosts: Vec<String>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum GateError {
    #[error("frax does not answer to this name")]
    Host,
    #[error("frax answers only its own page")]
    Origin,
}

impl Gate {
    /// `on_the_network` are this computer's other addresses, where it listens on those too.
    pub(super) fn new(address: SocketAddr, on_the_network: &[String]) -> Self {
        let own = [address.to_string(), format!("localhost:{}", address.port())];
        Self { own_hosts: [on_the_network, &own].concat() }
    }

    fn is_own(&self, host: &str) -> bool {
        // A browser leaves out HTTP's usual port.
        let mut spellings =
            self.own_hosts.iter().flat_map(|own| [Some(&**own), own.strip_suffix(":80")]);
        spellings.any(|own| own.is_some_and(|own| own.eq_ignore_ascii_case(host)))
    }

    fn admit(&self, headers: &HeaderMap) -> Result<(), GateError> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let is_own_page =
            |origin: &str| origin.strip_prefix("http://").is_some_and(|host| self.is_own(host));
        if !text(header::HOST).is_some_and(|host| self.is_own(host)) {
            Err(GateError::Host)
        } else if !text(header::ORIGIN).is_none_or(is_own_page) {
            Err(GateError::Origin)
        } else {
            Ok(())
        }
    }
}

pub(super) async fn guard(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let admitted = gate.admit(request.headers());
    let host = request.headers().get(header::HOST).and_then(|it| it.to_str().ok());
    let policy = served::policy(host.filter(|_| admitted.is_ok()));
    let response = match admitted {
        Ok(()) => next.run(request).await,
        Err(why) => {
            let refusal = format!("{why}. Open http://{}/\n", gate.own_hosts[0]);
            (StatusCode::FORBIDDEN, refusal).into_response()
        }
    };
    let usual = [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff".to_owned()),
        (header::REFERRER_POLICY, "no-referrer".to_owned()),
        // The script must be that of the frax which is running now.
        (header::CACHE_CONTROL, "no-cache".to_owned()),
    ];
    (usual, response).into_response()
}

#[cfg(test)]
mod tests {
    use super::Gate;

    #[test]
    fn only_the_usual_port_may_be_left_out() {
        let gate = |port| Gate::new(([127, 0, 0, 1], port).into(), &[]);
        assert!(gate(80).is_own("LocalHost") && gate(80).is_own("127.0.0.1:80"));
        assert!(!gate(8080).is_own("localhost") && !gate(8080).is_own("localhost:80"));
    }
}

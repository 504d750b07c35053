//! Takes connections. Those from other devices are counted, and closed when they fall silent,
//! since each holds one of the few files that a program may have open.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, Sleep, sleep};

use super::quota::{Quota, Ticket};

const MAX_CONNECTIONS: usize = 800;
const MAX_FROM_ONE_ADDRESS: usize = 80;
/// Pages are pinged more often.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

pub(super) struct Listener {
    tcp: TcpListener,
    quota: Arc<Quota>,
}

pub(super) struct Connection {
    pub(super) stream: TcpStream,
    /// This computer's own have none, so the teacher can always get in.
    leash: Option<IdleTimeout>,
}

struct IdleTimeout {
    _ticket: Ticket,
    patience: Duration,
    /// Put off whenever anything is sent, so a request that trickles in gains no time.
    end: Pin<Box<Sleep>>,
}

impl Listener {
    pub(super) fn new(tcp: TcpListener) -> Self {
        Self { tcp, quota: Quota::new(MAX_CONNECTIONS, MAX_FROM_ONE_ADDRESS) }
    }
}

impl axum::serve::Listener for Listener {
    type Io = Connection;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Connection, SocketAddr) {
        loop {
            let (stream, from) = axum::serve::Listener::accept(&mut self.tcp).await;
            if from.ip().is_loopback() {
                return (Connection { stream, leash: None }, from);
            } else if let Ok(ticket) = self.quota.ticket(from.ip()) {
                return (Connection::leashed(stream, ticket, LONGEST_SILENCE), from);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.tcp.local_addr()
    }
}

impl Connection {
    fn leashed(stream: TcpStream, ticket: Ticket, patience: Duration) -> Self {
        let leash = IdleTimeout { _ticket: ticket, patience, end: Box::pin(sleep(patience)) };
        Self { stream, leash: Some(leash) }
    }

    /// Turns a wait that has gone on too long into an error.
    fn unless_late<T>(
        &mut self,
        polled: Poll<io::Result<T>>,
        context: &mut Context<'_>,
    ) -> Poll<io::Result<T>> {
        match (polled, &mut self.leash) {
            (Poll::Pending, Some(leash)) => {
                leash.end.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
            }
            (polled, _) => polled,
        }
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let polled = Pin::new(&mut self.stream).poll_read(context, buffer);
        self.unless_late(polled, context)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let polled = Pin::new(&mut self.stream).poll_write(context, bytes);
        if let (Poll::Ready(Ok(_)), Some(leash)) = (&polled, &mut self.leash) {
            leash.end.as_mut().reset(Instant::now() + leash.patience);
        }
        self.unless_late(polled, context)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;

    use super::*;

    #[tokio::test]
    async fn a_connection_that_asks_for_nothing_is_closed_and_gives_back_its_ticket() {
        let tcp = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let _silent = TcpStream::connect(tcp.local_addr().unwrap()).await.unwrap();
        let ((stream, from), quota) = (tcp.accept().await.unwrap(), Quota::new(1, 1));
        let ticket = quota.ticket(from.ip()).unwrap();
        let mut connection = Connection::leashed(stream, ticket, Duration::from_millis(1));
        assert!(quota.ticket(from.ip()).is_err());
        let read = poll_fn(|context| {
            Pin::new(&mut connection).poll_read(context, &mut ReadBuf::new(&mut [0]))
        });
        assert_eq!(read.await.unwrap_err().kind(), io::ErrorKind::TimedOut);
        drop(connection);
        assert!(quota.ticket(from.ip()).is_ok());
    }
}

// Reaches the engine in `frax serve`, and finds it again whenever it is lost.
{
  /** The server's close code for a letter that it cannot take. */
  const CANNOT_TAKE = 1011;
  const RETRY_MILLISECONDS = 1000;
  const LOST =
    "frax cannot be reached. Nothing is lost, and this page will go on by itself. " +
    "If frax has stopped, start frax serve again.";

  /** @type {WebSocket} */
  let socket;
  const tab = new Tab((letter) => socket.send(letter));

  const connect = () => {
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.addEventListener("open", () => tab.connected());
    socket.addEventListener("message", ({ data }) => tab.received(data));
    socket.addEventListener("close", ({ code, reason }) => {
      if (code === CANNOT_TAKE) tab.failed(reason);
      else tab.lost(reason || LOST);
      setTimeout(connect, RETRY_MILLISECONDS);
    });
  };
  connect();
}

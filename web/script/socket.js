// Reaches the engine in `frax serve`, and finds it again whenever it is lost.
{
  /** The server's close code for a letter that it cannot take. */
  const CANNOT_TAKE = 1011;
  const RETRY_MILLISECONDS = 1000;
  const LOST =
    "frax cannot be reached. Nothing is lost, and this page will go on by itself. " +
    "If frax has stopped, start frax serve again.";

  const address = `ws://${location.host}${location.pathname.replace(/\/$/, "")}/socket${location.search}`;
  // The teacher's key is in a cookie by now, and an address bar may be on the board.
  if (new URLSearchParams(location.search).has("key")) history.replaceState(null, "", location.pathname);

  /** @type {WebSocket} */
  let socket;
  const tab = new Tab((letter) => socket.send(letter));

  const connect = () => {
    socket = new WebSocket(address);
    socket.addEventListener("open", () => tab.connected());
    socket.addEventListener("message", ({ data }) => {
      // In a class, others change the page too.
      if (data.startsWith('{"pushed":')) showFrame(JSON.parse(data).pushed);
      else tab.received(data);
    });
    socket.addEventListener("close", ({ code, reason }) => {
      if (code === CANNOT_TAKE) tab.failed(reason);
      else tab.lost(reason || LOST);
      setTimeout(connect, RETRY_MILLISECONDS);
    });
  };
  connect();
}

// Just enough W3C WebDriver for the smoke test. Playwright drives only its own builds of Firefox and WebKit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const chromiumArgs = ["--headless", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
// Chromium's sandbox refuses to run as root.
if (process.getuid?.() === 0) chromiumArgs.push("--no-sandbox");

// Chromium and Firefox look up no names, so that they cannot call home.
export const browsers = {
  chromium: { driver: "chromedriver", options: { "goog:chromeOptions": { args: chromiumArgs } } },
  firefox: {
    driver: "geckodriver",
    options: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "network.dns.disabled": true } } },
  },
  webkit: { driver: "WebKitWebDriver", options: {}, needsDisplay: true },
};

export const isInstalled = (name) =>
  process.env.PATH.split(delimiter).some((dir) => existsSync(join(dir, browsers[name].driver)));

async function until(what, attempt) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  assert.fail(`gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function call(method, url, body) {
  const headers = { "content-type": "application/json" };
  const signal = AbortSignal.timeout(90_000);
  const response = await fetch(url, { method, headers, signal, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** A browser with a new profile, which closes with the test `t`. */
export async function launch(t, name) {
  const { driver, options, needsDisplay } = browsers[name];
  const children = [];
  let session;
  t.after(async () => {
    try {
      if (session) await call("DELETE", session);
    } finally {
      for (const child of children) child.kill();
    }
  });
  const start = async (...command) => {
    const child = spawn(...command);
    children.unshift(child);
    await once(child, "spawn");
    return child;
  };

  const env = { ...process.env };
  if (needsDisplay) {
    const screen = await start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    env.DISPLAY = `:${Number.parseInt(await once(screen.stdout, "data"), 10)}`;
  }
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  await start(driver, [`--port=${port}`], { env, stdio: "ignore" });
  await until(driver, () => call("GET", `${address}/status`).catch(() => null));
  const { sessionId, capabilities } = await call("POST", `${address}/session`, {
    capabilities: { alwaysMatch: options },
  });
  session = `${address}/session/${sessionId}`;
  t.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);

  const post = (path, body = {}) => call("POST", `${session}/${path}`, body);
  const evaluate = (fn, ...args) => post("execute/sync", { script: `return (${fn})(...arguments)`, args });
  const waitFor = (selector) => until(selector, () => evaluate((css) => document.querySelector(css), selector));
  return {
    evaluate,
    waitFor,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    async enter(selector, line) {
      const [id] = Object.values(await waitFor(selector));
      // U+E007 is WebDriver's Enter key.
      await post(`element/${id}/value`, { text: `${line}\uE007` });
    },
  };
}

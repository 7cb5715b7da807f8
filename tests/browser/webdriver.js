// Firefox and WebKit over WebDriver: Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** `scripts/browsers.sh` sets each `path`. */
export const ENGINES = {
  Firefox: {
    path: process.env.FIREFOX,
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["-headless"],
        // So that it calls no other host.
        prefs: {
          "services.settings.server": "data:,#remote-settings-dummy/v1",
          "app.normandy.enabled": false,
        },
      },
    },
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  },
  WebKit: {
    path: process.env.WEBKIT_DRIVER,
    command: (port) => [
      "xvfb-run",
      "-a",
      "-s",
      "-screen 0 1280x1024x24",
      process.env.WEBKIT_DRIVER,
      `--port=${port}`,
    ],
    capabilities: {},
    env: {},
  },
};

export async function launch({ command, capabilities, env }) {
  const port = await findFreePort("127.0.0.1");
  const [program, ...args] = command(String(port));
  // In a process group of its own, so that the display and the browser end with it.
  const server = spawn(program, args, { detached: true, stdio: "ignore", env: { ...process.env, ...env } });
  const url = `http://127.0.0.1:${port}`;
  const driver = {};
  const close = async () => {
    await driver.session?.quit().catch(() => {});
    process.kill(-server.pid);
  };
  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    driver.session = WebDriver.createSession(
      new Executor(new HttpClient(url)),
      new Capabilities(capabilities),
    );
    await driver.session.getSession();
  } catch (error) {
    await close();
    throw error;
  }
  return { driver: driver.session, close };
}

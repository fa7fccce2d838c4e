// An in-process box whose engine is the real CLI, which talks to the scripted model over HTTP.
import { runnerAccess } from '../../src/action/access.js';
import { cliLauncher } from '../../src/engine/launcher.js';
import { withHost } from '../../src/support/host.js';
import { wrapperFor } from './box.js';
import { InProcessBox } from './in-process.js';
import { startModel } from './scripted-model.js';

class RealEngineBox extends InProcessBox {
  static async start() {
    return Object.assign(new RealEngineBox(), { model: await startModel() });
  }

  close() {
    this.model.close();
    super.close();
  }

  withHost({ runner: { env, temp }, given, secrets, log }, job) {
    return withHost({ env, temp, secrets, log, timeoutMinutes: given.options.timeoutMinutes }, job);
  }

  launcherFor({ trigger, given, runner }, host) {
    return cliLauncher(given.options, runnerAccess(given, runner, host, trigger.outsider !== undefined), host);
  }
}

export const withRealEngine = wrapperFor(RealEngineBox);

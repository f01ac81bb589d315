// Checks the readers and algorithms against public files: npm run conformance -- DIR
import { Command } from 'commander';
import type { Check, Findings } from './check.ts';
import { checkKnownValues } from './known-values.ts';
import { checkPaths } from './paths.ts';
import { checkSheets } from './sheets.ts';
import { checkTiled } from './tiled.ts';

const CHECKS: Record<string, Check> = {
  'known-values': checkKnownValues,
  paths: checkPaths,
  sheets: checkSheets,
  tiled: checkTiled,
};

/** A check that breaks, or that has nothing to check, has failed. */
async function run(check: Check, dataDir: string): Promise<Findings> {
  try {
    const findings = await check(dataDir);
    if (findings.passed + findings.failures.length > 0) return findings;
    return { passed: 0, failures: [`found nothing to check in ${dataDir}`] };
  } catch (error) {
    return { passed: 0, failures: [error instanceof Error ? error.message : String(error)] };
  }
}

const [dataDir] = new Command('npm run conformance --')
  .argument('<dir>', 'the folder of public test files')
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse().args;

let passed = 0;
let failed = 0;
for (const [name, check] of Object.entries(CHECKS)) {
  const findings = await run(check, dataDir);
  for (const failure of findings.failures) console.log(`${name}: ${failure}`);
  passed += findings.passed;
  failed += findings.failures.length;
}
console.log(`conformance: ${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;

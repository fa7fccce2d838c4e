// Each front is its own chunk, so that one does not pay for loading another's libraries.
export async function action(): Promise<void> {
  await (await import('./action/main.js')).main();
}

export async function cli(): Promise<void> {
  await (await import('./cli/main.js')).main();
}

/**
 * A build of one game refuses to load any other.
 * @template Game
 * @param {string} name as in its rules file
 * @param {() => Game} open
 * @returns {(rules: any) => Game}
 */
export const only = (name, open) => (rules) => {
  if (rules.name !== name) throw new Error(`this build plays only "${name}"`);
  return open();
};

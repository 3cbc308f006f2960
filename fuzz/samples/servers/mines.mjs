// A Mines server for `assay compare --http`, honest unless it is given a fault.
//
//   node mines.mjs [--style bearer|cookie|open] [--fault NAME] [--port N] [--secret TEXT]
import { randomUUID } from 'node:crypto';
import { parseArgs } from 'node:util';
import { faults } from './faults.mjs';
import { serve } from './serve.mjs';
import { styles } from './styles.mjs';
import { Table } from './table.mjs';

const { values } = parseArgs({
  options: { style: { type: 'string' }, fault: { type: 'string' }, port: { type: 'string' }, secret: { type: 'string' } },
});
const { style = 'bearer', fault, port = '3000', secret = randomUUID() } = values;
if (!styles[style] || (fault && !faults[fault])) {
  console.error(`styles: ${Object.keys(styles).join(', ')}\nfaults: ${Object.keys(faults).join(', ')}`);
  process.exit(2);
}
let players = 0;
serve(styles[style](() => Object.assign(new Table(`${secret}:${players++}`), fault && faults[fault])), Number(port));

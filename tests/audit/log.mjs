// log.mjs ROUNDS: right rounds of the published game as JSON Lines, from whole numbers alone.
const primesOf = (label) => [2, 3, 5, 7, 11, 13].filter((prime) => label % prime === 0);
const labels = Array.from({ length: 16 }, (_, index) => index + 1);
const sets = (size, from) =>
    size === 0 ? [[]] : labels.slice(from).flatMap((label) => sets(size - 1, label).map((rest) => [label, ...rest]));
const support = sets(3, 0).filter((set) => new Set(set.flatMap(primesOf)).size === 2);

let state = 1;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

let [balance, top, bottom] = [1000, 0n, 1n];
for (let round = 1; round <= Number(process.argv[2]); round++) {
    if (balance < 10) balance = 1000;
    const stake = balance >= 100 && below(2) ? 100 : 10;
    const layout = support[below(support.length)];
    const first = 1 + below(16);
    const revealed = layout.includes(first) || below(2) ? [first] : [first, 1 + ((first + below(15)) % 16)];
    let paid = 0;
    if (!revealed.some((label) => layout.includes(label))) {
        const left = 100n * BigInt(support.filter((set) => !revealed.some((label) => set.includes(label))).length);
        [top, bottom] = [top * left + bottom * BigInt(97 * stake * support.length), bottom * left];
        paid = Number(top / bottom);
        const common = gcd(top % bottom, bottom);
        [top, bottom] = [(top % bottom) / common, bottom / common];
    }
    balance += paid - stake;
    console.log(JSON.stringify({ round, hazards: 3, stake, revealed, layout, paid, balance }));
}

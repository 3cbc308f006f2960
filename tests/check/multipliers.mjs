// multipliers.mjs PERCENT ROUNDING: the classic table at two decimals, from whole numbers alone.
// The rounding "doubles" is what toFixed makes of a running product.
const [percent, rounding] = process.argv.slice(2);
console.log("Mines,Picks,Multiplier");
for (let mines = 1; mines < 25; mines++) {
    let [top, bottom, product] = [BigInt(percent), 1n, Number(percent) / 100];
    for (let picks = 1; picks <= 25 - mines; picks++) {
        top *= BigInt(26 - picks);
        bottom *= BigInt(26 - picks - mines);
        product *= (26 - picks) / (26 - picks - mines);
        const nearest = (2n * top + bottom) / (2n * bottom);
        const tie = (2n * top + bottom) % (2n * bottom) === 0n;
        const cents = {
            floor: top / bottom,
            ceiling: (top + bottom - 1n) / bottom,
            "half-up": nearest,
            "half-even": tie ? nearest - (nearest % 2n) : nearest,
        }[rounding];
        console.log(`${mines},${picks},${(cents === undefined ? product : Number(cents) / 100).toFixed(2)}`);
    }
}

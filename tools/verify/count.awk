# 152914 becomes 152,914.
function count(number, digits, tail) {
    digits = sprintf("%.0f", number)
    for (tail = ""; length(digits) > 3; digits = substr(digits, 1, length(digits) - 3))
        tail = "," substr(digits, length(digits) - 2) tail
    return digits tail
}

# Gives each ACSL definition in an SMT-LIB file its own name as its trigger, so that Z3 unfolds it
# only where it is named. Left to choose, Z3 matches on the bodies, and drowns in their instances.
# A trigger is only a hint: the formula stays the same.

# The place just after the bracket that closes the one at `at`.
function after(text, at,    depth, letter) {
    do {
        letter = substr(text, at++, 1)
        depth += (letter == "(") - (letter == ")")
    } while (depth > 0 && letter != "")
    return at
}

function with_trigger(text,    body, end, head) {
    if (text !~ /^\(assert +\(forall /)
        return text
    body = after(text, index(text, "(forall ") + length("(forall "))
    body += index(substr(text, body), "(") - 1
    head = index(text, "(" name " ")
    end = after(text, body)
    if (head < body || index(text, ":pattern"))
        return text
    return substr(text, 1, body - 1) "(! " substr(text, body, end - body) " :pattern (" \
        substr(text, head, after(text, head) - head) "))" substr(text, end)
}

/^;; [LP]_[A-Za-z0-9_]*'def$/ { name = substr($2, 1, length($2) - 4); definition = ""; next }
name != "" && NF > 0 { definition = definition $0 " "; next }
name != "" { print with_trigger(definition); name = "" }
{ print }

@price = global i32 1 € ; error: syntax.token, fix: € =>

@g = global i32 0, align 3 ; error: syntax.number, fix: align 3 => align 4

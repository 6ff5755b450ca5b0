@g = global i32 0, align 3 ; error: syntax.number, mend: 3 => 4

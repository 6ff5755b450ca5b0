@g = global i32 0
@a = alias i32, ptr @a ; error: alias.cycle, mend: ptr @a => ptr @g

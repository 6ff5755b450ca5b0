@g = global i32 0
@a = alias i32, ptr @a ; error: alias.cycle, fix: ptr @a => ptr @g

@here = global i32 0
@elsewhere = external global i32
@a = alias i32, ptr @elsewhere ; error: alias.definition, fix: @elsewhere => @here
@b = available_externally alias i32, ptr @here ; error: alias.definition, fix: available_externally =>

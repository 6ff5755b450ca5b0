@g = global i32 0
@a = alias i32, ptr null ; error: alias.aliasee, fix: null => @g

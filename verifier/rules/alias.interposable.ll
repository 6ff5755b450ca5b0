@g = global i32 0
@weak = weak alias i32, ptr @g
@a = alias i32, ptr @weak ; error: alias.interposable, fix: @weak => @g

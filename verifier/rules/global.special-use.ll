@g = global i32 0
@llvm.used = appending global [1 x ptr] [ptr @g]
@list = global ptr @llvm.used ; error: global.special-use, fix: @llvm.used => @g

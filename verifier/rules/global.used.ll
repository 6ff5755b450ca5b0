@0 = global i32 0
@g = global i32 0
@llvm.used = appending global [1 x ptr] [ptr @0] ; error: global.used, fix: @0 => @g
@llvm.compiler.used = appending global [1 x ptr] zeroinitializer ; error: global.used, fix: zeroinitializer => [ptr @g]

@text = constant [2 x i8] c"abc" ; error: constant.aggregate, fix: [2 => [3
@short = global [2 x i32] [i32 1] ; error: constant.aggregate, fix: [2 => [1
@mixed = global { i32, i8 } { i32 1, i16 2 } ; error: constant.aggregate, fix: i16 => i8
@packed = global <{ i32 }> { i32 1 } ; error: constant.aggregate, fix: { i32 1 } => <{ i32 1 }>

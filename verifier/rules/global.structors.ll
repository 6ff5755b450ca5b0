@llvm.global_ctors = appending global [0 x { i32, ptr }] zeroinitializer ; error: global.structors, fix: ptr } => ptr, ptr }
@llvm.global_dtors = appending global [0 x { i64, ptr, ptr }] zeroinitializer ; error: global.structors, fix: i64 => i32

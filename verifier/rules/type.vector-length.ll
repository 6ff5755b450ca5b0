declare void @f(<0 x i32>) ; error: type.vector-length, fix: 0 => 1

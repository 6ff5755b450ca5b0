declare void @f(<0 x i32>) ; error: type.vector-length, mend: 0 => 1

declare void @f(<2 x {}>) ; error: type.vector-element, fix: {} => i8

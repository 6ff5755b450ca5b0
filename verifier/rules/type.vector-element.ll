declare void @f(<2 x {}>) ; error: type.vector-element, mend: {} => i8

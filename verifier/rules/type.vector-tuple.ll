declare void @f(target("riscv.vector.tuple", <8 x i8>, 2)) ; error: type.vector-tuple, fix: <8 x => <vscale x 8 x

declare i32 @llvm.ctpop.i32(float) ; error: intrinsic.declaration, mend: float => i32

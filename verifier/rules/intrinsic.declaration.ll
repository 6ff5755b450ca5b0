declare i32 @llvm.ctpop.i32(float) ; error: intrinsic.declaration, fix: float => i32

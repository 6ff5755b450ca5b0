; minimized, reaches b627568f
declare i8 @llvm.nvvm.fmin.nan.xorsign.abs.bf16x2()

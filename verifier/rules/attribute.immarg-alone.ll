declare void @llvm.f(i32 immarg noundef) ; error: attribute.immarg-alone, fix: noundef =>

declare void @a(metadata) ; error: function.intrinsic-types, mend: @a => @llvm.a
declare void @b(token) ; error: function.intrinsic-types, mend: @b => @llvm.b
declare void @c(x86_amx) ; error: function.intrinsic-types, mend: @c => @llvm.c
declare token @d() ; error: function.intrinsic-types, mend: @d => @llvm.d
declare x86_amx @e() ; error: function.intrinsic-types, mend: @e => @llvm.e

declare void @a(metadata) ; error: function.intrinsic-types, fix: @a => @llvm.a
declare void @b(token) ; error: function.intrinsic-types, fix: @b => @llvm.b
declare void @c(x86_amx) ; error: function.intrinsic-types, fix: @c => @llvm.c
declare token @d() ; error: function.intrinsic-types, fix: @d => @llvm.d
declare x86_amx @e() ; error: function.intrinsic-types, fix: @e => @llvm.e

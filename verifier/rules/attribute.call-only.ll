declare void @a() #0 ; error: attribute.call-only, fix: #0 => nobuiltin
declare void @llvm.b(ptr elementtype(i8)) ; error: attribute.call-only, fix: elementtype(i8) =>
declare void @c() "aarch64_zt0_undef" ; error: attribute.call-only, fix: "aarch64_zt0_undef" =>
attributes #0 = { builtin }

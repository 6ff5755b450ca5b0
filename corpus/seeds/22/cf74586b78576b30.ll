; minimized, reaches 3309d8d0 3309d8df
define void @f8() {
  %1 = call <16 x ptr addrspace(5)> @llvm.nvvm.barrier0.popc(<16 x ptr addrspace(5)> %1) [ "kcfi"(label %0, <16 x ptr addrspace(5)> %1) ]
  ret void
}
declare <16 x ptr addrspace(5)> @llvm.nvvm.barrier0.popc(<16 x ptr addrspace(5)>)
@g0 = protected constant i65 1
define i32 @_f15.d4571() allockind("zeroed") {
  br i1 true, i128 zeroinitializer, bfloat zeroinitializer
join59:
  ret i32 0
}

declare amdgpu_ps void @a(ptr sret(i8)) ; error: convention.passing, fix: sret(i8) =>
declare amdgpu_ps void @b(ptr byval(i8)) ; error: convention.passing, fix: byval(i8) =>
declare amdgpu_ps void @c(ptr inalloca(i8)) ; error: convention.passing, fix: inalloca(i8) =>
declare amdgpu_ps void @d(ptr preallocated(i8)) ; error: convention.passing, fix: preallocated(i8) =>
declare amdgpu_ps void @e(ptr byref(i8)) ; error: convention.passing, fix: ptr => ptr addrspace(4)

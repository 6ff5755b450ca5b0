declare amdgpu_ps void @a(ptr sret(i8)) ; error: convention.passing, mend: sret(i8) =>
declare amdgpu_ps void @b(ptr byval(i8)) ; error: convention.passing, mend: byval(i8) =>
declare amdgpu_ps void @c(ptr inalloca(i8)) ; error: convention.passing, mend: inalloca(i8) =>
declare amdgpu_ps void @d(ptr preallocated(i8)) ; error: convention.passing, mend: preallocated(i8) =>
declare amdgpu_ps void @e(ptr byref(i8)) ; error: convention.passing, mend: ptr => ptr addrspace(4)

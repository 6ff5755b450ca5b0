declare x86_intrcc void @a(ptr) ; error: convention.first-parameter, fix: ptr => ptr byval(i8)
declare amdgpu_gfx_whole_wave void @b(i32) ; error: convention.first-parameter, fix: i32 => i1
declare amdgpu_gfx_whole_wave void @c(i1 inreg) ; error: convention.first-parameter, fix: inreg =>

%handle = type opaque
@scalable = external global <vscale x 4 x i8> ; error: global.type, mend: vscale x =>
@register = external global target("unknown") ; error: global.type, mend: unknown => spirv.Event
@unsized = global { %handle } poison ; error: global.type, mend: %handle => i8

# Generated from catalog/ops by gen/generate.py. Do not edit.
from . import _signatures

div: _signatures.Binary
rcp: _signatures.Unary
sqrt: _signatures.Unary
rsqrt: _signatures.Unary
exp: _signatures.Unary
exp2: _signatures.Unary
exp10: _signatures.Unary
log: _signatures.Unary
log2: _signatures.Unary
log10: _signatures.Unary
sin: _signatures.Unary
cos: _signatures.Unary
tan: _signatures.Unary
pow: _signatures.Binary
add: _signatures.Binary
sub: _signatures.Binary
mul: _signatures.Binary
fma: _signatures.Ternary
fmod: _signatures.Binary
mod: _signatures.Binary
floordiv: _signatures.Binary
expm1: _signatures.Unary
sinh: _signatures.Unary
cosh: _signatures.Unary
tanh: _signatures.Unary
log1p: _signatures.Unary
asinh: _signatures.Unary
acosh: _signatures.Unary
atanh: _signatures.Unary
asin: _signatures.Unary
acos: _signatures.Unary
atan: _signatures.Unary
atan2: _signatures.Binary
cbrt: _signatures.Unary
hypot: _signatures.Binary
erf: _signatures.Unary
erfc: _signatures.Unary
gelu: _signatures.Unary
sigmoid: _signatures.Unary
silu: _signatures.Unary
gelu_tanh: _signatures.Unary
softplus: _signatures.Unary
to_f32: _signatures.Conversion
to_f16: _signatures.Conversion
to_bf16: _signatures.Conversion
to_f64: _signatures.Conversion
arccos = acos
arccosh = acosh
arcsin = asin
arcsinh = asinh
arctan = atan
arctan2 = atan2
arctanh = atanh
divide = div
floor_divide = floordiv
multiply = mul
power = pow
reciprocal = rcp
remainder = mod
subtract = sub
true_divide = div

package c

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// reservedIn returns the test for names that C, C++ or the headers that we include have taken.
func reservedIn(m *ir.Module) func(string, text.Role) bool {
	structs := text.StructNames(m)
	return func(name string, role text.Role) bool {
		if text.IsReservedInCpp(name) || macros.Has(name) || isMacroFamily(name) {
			return true
		}
		if role == text.MemberName { // in C++ it would hide a type from the members after it
			return structs[name] || strings.HasPrefix(name, "array_") || isNumericType(name)
		}
		return isLibraryName(name)
	}
}

func isMacroFamily(name string) bool {
	prefixes := [...]string{text.MacroPrefix, "M_", "FP_", "SEEK_", "HUGE_VAL", "SNAN", "MATH_", "RENAME_", "FD_", "SIG_",
		"SIZE_MAX", "PTRDIFF_", "WCHAR_", "WINT_", "INT_", "INT8", "INT16", "INT32", "INT64", "INTPTR", "INTMAX", "UINT"}
	return name[0] <= 'Z' && slices.ContainsFunc(prefixes[:], func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func isNumericType(name string) bool {
	stem := strings.TrimRight(name, "234x")
	return stem != name && (strings.HasSuffix(stem, "vec") || strings.HasSuffix(stem, "mat"))
}

func isLibraryName(name string) bool {
	if library.Has(name) || mathematics.Has(name) {
		return true
	}
	for _, suffix := range [...]string{"f", "l", "f16", "f32", "f64", "f128", "f32x", "f64x"} {
		if stem, found := strings.CutSuffix(name, suffix); found && (mathematics.Has(stem) || narrowing.Has(stem)) {
			return true
		}
	}
	for _, suffix := range [...]string{"_r", "_l", "_unlocked", "64"} {
		if stem, found := strings.CutSuffix(name, suffix); found && isLibraryName(stem) {
			return true
		}
	}
	return strings.HasSuffix(name, "_t") && (strings.HasPrefix(name, "pthread_") || strings.HasPrefix(strings.TrimPrefix(name, "u"), "int_"))
}

var macros = text.Words{List: `
BIG_ENDIAN BUFSIZ BYTE_ORDER EOF EXIT_FAILURE EXIT_SUCCESS FILENAME_MAX FOPEN_MAX INFINITY LITTLE_ENDIAN L_ctermid L_cuserid L_tmpnam MAKE MAXFLOAT
MB_CUR_MAX NAN NFDBITS NULL PDP_ENDIAN P_tmpdir RAND_MAX SIZE_WIDTH TMP_MAX WCONTINUED WEXITED WEXITSTATUS WIFCONTINUED
WIFEXITED WIFSIGNALED WIFSTOPPED WNOHANG WNOWAIT WSTOPPED WSTOPSIG WTERMSIG WUNTRACED ZERO alloca be16toh be32toh be64toh
errno fpclassify htobe16 htobe32 htobe64 htole16 htole32 htole64 i386 isfinite isgreater isgreaterequal isinf isless
islessequal islessgreater isnan isnormal issubnormal isunordered le16toh le32toh le64toh linux math_errhandling setjmp
signbit sigsetjmp stderr stdin stdout strdupa strndupa unix va_arg va_copy va_end va_start`}

// Each of these also comes with a suffix for every floating-point type.
var mathematics = text.Words{List: `
acos acosh asin asinh atan atan2 atanh cabs canonicalize carg cbrt ccos ceil cexp cimag clog conj copysign cos cosh cpow
creal csin csqrt dadd ddiv dfma dmul drem dsqrt dsub erf erfc exp exp10 exp2 expm1 fabs fadd fdim fdiv ffma finite floor fma
fmax fmaximum fmaximum_mag fmaximum_mag_num fmaximum_num fmaxmag fmin fminimum fminimum_mag fminimum_mag_num fminimum_num
fminmag fmod fmul frexp fromfp fromfpx fsqrt fsub gamma getpayload hypot ilogb isinf isnan j0 j1 jn ldexp lgamma llogb llrint
llround log log10 log1p log2 logb lrint lround modf nan nearbyint nextafter nextdown nexttoward nextup pow remainder remquo
rint round roundeven scalb scalbln scalbn setpayload setpayloadsig significand sin sincos sinh sqrt strfrom strto tan tanh
tgamma totalorder totalordermag trunc ufromfp ufromfpx y0 y1 yn`}

var narrowing = text.Words{List: `
f32add f32div f32fma f32mul f32sqrt f32sub f32xadd f32xdiv f32xfma f32xmul f32xsqrt f32xsub f64add f64div f64fma f64mul
f64sqrt f64sub f64xadd f64xdiv f64xfma f64xmul f64xsqrt f64xsub`}

var library = text.Words{List: `
FILE a64l abort abs aligned_alloc arc4random arc4random_buf arc4random_uniform asprintf at_quick_exit atexit atof atoi atol
atoll basename bcmp bcopy blkcnt64_t blkcnt_t blksize_t bsearch bzero caddr_t calloc canonicalize_file_name clearenv clearerr
clock_t clockid_t comparison_fn_t cookie_close_function_t cookie_io_functions_t cookie_read_function_t cookie_seek_function_t
cookie_write_function_t ctermid cuserid daddr_t dev_t div div_t double_t dprintf drand48 drand48_data ecvt erand48 exit
explicit_bzero fclose fcloseall fcvt fd_mask fd_set fdopen feof ferror fflush ffs ffsl ffsll fgetc fgetpos fgets fileno
float_t flockfile fmemopen fopen fopencookie fork fpos64_t fpos_t fprintf fputc fputs fread free freopen fsblkcnt64_t
fsblkcnt_t fscanf fseek fseeko fsetpos fsfilcnt64_t fsfilcnt_t fsid_t ftell ftello ftrylockfile funlockfile fwrite gcvt getc
getchar getdelim getenv getline getloadavg getpt getsubopt getw gid_t grantpt id_t index initstate ino64_t ino_t intmax_t
intptr_t isalnum isalpha isascii isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit jmp_buf
jrand48 key_t l64a labs lcong48 ldiv ldiv_t lerp llabs lldiv lldiv_t locale_t loff_t longjmp lrand48 main malloc max_align_t
mblen mbstowcs mbtowc memccpy memchr memcmp memcpy memfrob memmem memmove mempcpy memrchr memset mkdtemp mkostemp mkostemps
mkstemp mkstemps mktemp mode_t mrand48 nlink_t nrand48 nullptr_t obstack obstack_printf obstack_vprintf off64_t off_t on_exit
open_memstream pclose perror pid_t popen posix_memalign posix_openpt printf pselect ptrdiff_t ptsname putc putchar putenv
puts putw qecvt qfcvt qgcvt qsort quad_t quick_exit rand random random_data rawmemchr realloc reallocarray realpath
register_t remove rename renameat renameat2 rewind rindex rpmatch scanf secure_getenv seed48 select setbuf setbuffer setenv
setlinebuf setstate setvbuf sigabbrev_np sigdescr_np sigjmp_buf siglongjmp signgam sigset_t snprintf sprintf srand srand48
srandom sscanf ssize_t std stpcpy stpncpy strcasecmp strcasestr strcat strchr strchrnul strcmp strcoll strcpy strcspn strdup
strerror strerrordesc_np strerrorname_np strfromd strfry strlen strncasecmp strncat strncmp strncpy strndup strnlen strpbrk
strrchr strsep strsignal strspn strstr strtod strtok strtold strtoll strtoq strtoul strtoull strtouq strverscmp strxfrm
suseconds_t system tempnam time_t timer_t timespec timeval tmpfile tmpnam toascii tolower toupper u_char u_int u_int16_t
u_int32_t u_int64_t u_int8_t u_long u_quad_t u_short uid_t uint uintmax_t uintptr_t ulong ungetc unlockpt unsetenv useconds_t
ushort va_list valloc vasprintf vdprintf vfprintf vfscanf vprintf vscanf vsnprintf vsprintf vsscanf wcstombs wctomb`}

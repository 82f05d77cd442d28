using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Skulker.Native
{
    /// <summary>Carries text and errors across to the native library and back.</summary>
    internal static unsafe class Boundary
    {
        internal static void Check(SkulkerStatus status)
        {
            if (status == SkulkerStatus.Ok) return;
            var message = FromNative(Library.skulker_last_error());
            throw status switch
            {
                SkulkerStatus.NullArgument => new ArgumentNullException(null, message),
                SkulkerStatus.BadArgument => new ArgumentException(message),
                SkulkerStatus.BadLevel => new LevelException(message),
                _ => (Exception)new InvalidOperationException(message),
            };
        }

        internal static string FromNative(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        /// <summary>Null stays null, which the native library refuses unless the text is optional.</summary>
        internal static byte[]? ToNative(string? text, string name)
        {
            if (text == null) return null;
            if (text.Contains('\0')) throw new ArgumentException("The text holds a NUL character.", name);
            return Encoding.UTF8.GetBytes(text + '\0');
        }
    }
}

package testprinter

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"headtable/internal/testing/must"
)

// Folders returns the server's own folder and its temporary one.
func (d *Desk) Folders() []string { return []string{d.dir + "/etc", d.dir + "/spool/tmp"} }

// Certify has the queue ask for the printer's certificate, and gives the printer a new one that lasts until some time.
func (d *Desk) Certify(until time.Time) {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	must.Succeed(d.t, err)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "localhost"}, DNSNames: []string{"localhost"},
		NotBefore: time.Now().AddDate(-5, 0, 0), NotAfter: until,
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must.Succeed(d.t, err)
	for name, block := range map[string]*pem.Block{
		"localhost.crt": {Type: "CERTIFICATE", Bytes: certificate},
		"localhost.key": {Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)},
	} {
		must.Succeed(d.t, os.WriteFile(filepath.Join(d.dir, "keys", name), pem.EncodeToMemory(block), 0o600))
	}
	d.Run("lpadmin", "-p", Name, "-v", fmt.Sprintf("ipps://localhost:%d/ipp/print", d.port))
}
